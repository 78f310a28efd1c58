# Lines whose key has changed, as `old_key: new_key`. A user's lines.yaml may go on using the old
# key, also with an ending such as _soft or _short. A key that is still shipped is never moved.
