# Wordhall alone, on one port and with one volume. Set PUBLIC_URL and TIMEZONE in .env.
name: wordhall

services:
  wordhall:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        EXTRAS: ${EXTRAS:-cluster}
    restart: unless-stopped
    environment:
      # A container can't tell at which address phones reach it, and links and QR codes need that.
      WORDHALL_PUBLIC_URL: ${PUBLIC_URL:?set it in .env, such as http://192.168.1.20:8765. For https through Caddy, set COMPOSE_FILE=compose.caddy.yaml there}
      WORDHALL_TIMEZONE: ${TIMEZONE:?set it in .env to the zone of the players, such as Europe/Madrid}
      WORDHALL_TRUSTED_PROXY: ${TRUSTED_PROXY:-}
    ports: ["${PORT:-8765}:8765"]
    volumes:
      - data:/data
    init: true
    stop_grace_period: 10s # the server needs at most 5
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 131072
    logging:
      driver: local # it rotates, and every move is a line

volumes:
  data:
