# Untested: this has not been run on a container engine.
FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.lock "/source[fast,postgres]" \
    && useradd --system siegehall \
    && install -d -o siegehall /data

USER siegehall
ENV SIEGEHALL_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["siegehall", "serve", "--host", "0.0.0.0", "--server", "uvicorn"]
