Stock: |
  SKU,Count
  JUG-01,7
  MUG-01,137
