# From the project's folder: docker build -f deploy/Dockerfile -t wordhall .
FROM python:3.11-slim AS build
ARG EXTRAS=cluster
WORKDIR /src
COPY . .
RUN python -m venv --without-pip /opt/wordhall \
    && python -m pip --python /opt/wordhall/bin/python install --no-cache-dir --constraint constraints.txt ".[$EXTRAS]"

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin wordhall \
    && install -d -o wordhall -g wordhall -m 700 /data
COPY --from=build /opt/wordhall /opt/wordhall
ENV PATH=/opt/wordhall/bin:$PATH WORDHALL_HOST=0.0.0.0 WORDHALL_PORT=8765 WORDHALL_DATA=/data
USER 10001:10001
WORKDIR /data
EXPOSE 8765
# Healthy means that moves can be stored. To use another port, set WORDHALL_PORT, which this check reads too.
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-I", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['WORDHALL_PORT']), timeout=3); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["wordhall"]
CMD ["serve"]
