# One node on SQLite behind Caddy, which gets and renews the certificate. Set DOMAIN and TIMEZONE in .env.
name: wordhall # as in compose.yaml, so that a move from there keeps the data

x-inner: &inner ${SUBNET:-172.29.87.0/24} # only these containers are on it

services:
  wordhall:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        EXTRAS: ${EXTRAS:-cluster}
    restart: unless-stopped
    environment:
      WORDHALL_PUBLIC_URL: https://${DOMAIN:?set it in .env to the name that players will use}
      WORDHALL_TIMEZONE: ${TIMEZONE:?set it in .env to the zone of the players, such as Europe/Madrid}
      WORDHALL_TRUSTED_PROXY: *inner
    volumes:
      - data:/data
    networks: [inner]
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

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      NODE: wordhall:8765
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [default, inner]
    read_only: true
    tmpfs: [/config, /tmp]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 262144 # two for each player
    logging:
      driver: local

networks:
  inner:
    internal: true
    ipam:
      config:
        - subnet: *inner

volumes:
  certificates:
  data:
