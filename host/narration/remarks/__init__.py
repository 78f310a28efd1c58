"""Commentary: what is worth a remark, and which remarks are made.

A remark is true, and follows from what the table has heard, so it never gives away a secret card.
The story is saved with each move, which keeps remarks right after undo and resume. To add a kind:

1. Yield it from a function here. Take its claim from the `Story`, which holds only what is public.
2. List it under its worth in `commentary.py`. Write lines for at least three games in
   voices/lines/remarks.yaml, under a comment that says when it is made.
3. Give tests/support/listener.py a method of the same name, which works the claim out from the
   public events. tests/narration/test_remarks.py fails until every kind is made and is true.
"""
