FROM python:3.11-slim

ENV FUSE_HOME=/data PYTHONUNBUFFERED=1
RUN useradd --uid 10001 --create-home fuse && install --directory --owner fuse --mode 700 /data
# Without it, charts cannot write Korean, Chinese or Japanese.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-cjk && rm -r /var/lib/apt/lists/*

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -r /src

USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["fuse", "web", "--host", "0.0.0.0"]
