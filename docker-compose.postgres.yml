# Two nodes behind nginx, with their tables in PostgreSQL and a Redis that only carries news:
#
#   RETCON_POSTGRES_PASSWORD='a long phrase' docker compose -f docker-compose.postgres.yml up --build -d
#
# Then open http://localhost:8080. RETCON_LISTEN=8080 opens it to other machines. Set RETCON_HOST_KEY too if strangers
# can reach it. It never touches the volume in which docker-compose.yml keeps its tables.

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  environment:
    RETCON_POSTGRES_URL: postgres://retcon@postgres/retcon
    # Apart from the URL, so that no sign in it needs escaping.
    PGPASSWORD: ${RETCON_POSTGRES_PASSWORD:?Choose a password for PostgreSQL}
    REDIS_URL: redis://news:6379
    RETCON_TRUST_PROXY: '1'
    RETCON_HOST_KEY:
  networks: [front, back]
  depends_on:
    postgres:
      condition: service_healthy
    news:
      condition: service_started

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: retcon
      POSTGRES_PASSWORD: ${RETCON_POSTGRES_PASSWORD:?Choose a password for PostgreSQL}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # By TCP, since the server that sets up a new database listens only on a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, retcon]
      interval: 2s
      retries: 60

  # Not named "redis", or Compose would hand it the volume of the other file's service.
  news:
    image: redis:7.4-alpine
    command: [redis-server, --save, '', --appendonly, 'no']
    restart: unless-stopped
    networks: [back]

  proxy:
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/retcon/nginx.conf]
    restart: unless-stopped
    cap_drop: [ALL]
    volumes:
      - ./deploy/nginx.conf:/etc/retcon/nginx.conf:ro
    ports:
      - ${RETCON_LISTEN:-127.0.0.1:8080}:8080
    networks: [front]
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

networks:
  front:
  back:
    internal: true

volumes:
  postgres:
