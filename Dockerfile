FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends npm
COPY . /source
RUN python -m venv /opt/ginrummy \
    && /opt/ginrummy/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && GINRUMMY_RUNTIME=/opt/ginrummy/runtime /opt/ginrummy/bin/ginrummy offline

FROM python:3.13-slim
COPY --from=build /opt/ginrummy /opt/ginrummy
RUN useradd --uid 1000 --create-home --home-dir /data ginrummy
USER ginrummy
ENV PATH=/opt/ginrummy/bin:$PATH \
    GINRUMMY_HOST=0.0.0.0 \
    GINRUMMY_DATABASE=/data/site.db \
    GINRUMMY_RUNTIME=/opt/ginrummy/runtime \
    GINRUMMY_NO_BROWSER=1
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["ginrummy"]
