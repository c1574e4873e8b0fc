# Two nodes on PostgreSQL behind Caddy. Set DOMAIN, TIMEZONE and POSTGRES_PASSWORD in .env.
name: wordhall # as in compose.caddy.yaml, so that a move from there keeps the certificates

x-inner: &inner ${SUBNET:-172.29.87.0/24} # only these containers are on it

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    WORDHALL_DATABASE: postgresql://wordhall@postgres/wordhall
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env} # outside the address, it needs no escaping
    WORDHALL_PUBLIC_URL: https://${DOMAIN:?set it in .env to the name that players will use}
    WORDHALL_TIMEZONE: ${TIMEZONE:?set it in .env to the zone of the players, such as Europe/Madrid}
    WORDHALL_TRUSTED_PROXY: *inner
  networks: [inner]
  init: true
  stop_grace_period: 10s # the server needs at most 5
  read_only: true
  tmpfs:
    - /tmp
    - /data:uid=10001,gid=10001,mode=0700 # holds only a copy of the admin token
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 131072
  logging:
    driver: local # it rotates, and every move is a line

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [inner]
    healthcheck:
      # Over TCP, since the image's first start runs a passing server on the Unix socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordhall]
      interval: 2s
      start_period: 60s
    shm_size: 256mb
    stop_grace_period: 60s
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      NODES: node1:8765 node2:8765
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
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
  postgres:
