"""The grammar of typed entries and corrections. It is pure: text in, values out."""
