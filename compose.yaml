# Change the next line to your own address, and run: docker compose up --detach
x-address: &address https://gin.example.org

name: ginrummy

services:
  ginrummy:
    build: .
    restart: unless-stopped
    init: true
    environment:
      GINRUMMY_PUBLIC_URL: *address
      # Wherever Docker puts Caddy. This service publishes no port.
      GINRUMMY_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7
    volumes:
      - site:/data
    ulimits:
      nofile: 65536
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      ADDRESS: *address
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 65536

networks:
  default:
    # Without this, Docker relays IPv6 visitors itself, and they all arrive from one address.
    # See docs.docker.com/engine/network/port-publishing/ and /engine/daemon/ipv6/.
    enable_ipv6: true

volumes:
  site:
  certificates:
