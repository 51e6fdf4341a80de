FROM python:3.13-slim
WORKDIR /app
COPY service.log .
