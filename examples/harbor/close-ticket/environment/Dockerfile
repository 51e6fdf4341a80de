FROM python:3.13-slim
COPY desk.py tickets.json /opt/desk/
WORKDIR /app
RUN printf 'currency=EUR\nfree_shipping_from=80\n' > shop.conf
