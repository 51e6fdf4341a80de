# Settings for each environment. Changes go out with the next deploy.
staging:
  checkout:
    image: shop/checkout:2.8.1
    replicas: 1
    timeout_seconds: 30
  search:
    image: shop/search:1.14.0
    replicas: 1
    timeout_seconds: 10
  flags:
    gift_cards: true
    new_basket: true
    legacy_export: false
production:
  checkout:
    image: shop/checkout:2.7.4
    replicas: 4
    timeout_seconds: 30
  search:
    image: shop/search:1.13.2
    replicas: 3
    timeout_seconds: 10
  flags:
    gift_cards: false
    new_basket: false
    legacy_export: false
