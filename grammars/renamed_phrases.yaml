# Phrases whose keys have changed, as `old.key: new.key`. A user's phrases.yaml may go on using the
# old keys. Whatever stands under a key moves with it, unless its keys are still shipped.
# `parts.old: parts.new` also mends <old> in a user's templates.
