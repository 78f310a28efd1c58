import pytest

from host.hearing import model_files
from host.hearing.whisper_tokens import Tokenizer


@pytest.fixture(scope="module")
def tokenizer(whisper):
    return Tokenizer(model_files.fetch("whisper") / "tokenizer.json")


def test_tokens_are_those_that_the_tokenizers_library_gives(tokenizer):
    text = " Zoë's in between, 李雷."
    tokens = (31645, 26689, 338, 287, 1022, 11, 10545, 251, 236, 37239, 115, 13)
    assert tokenizer.encode(text) == tokens
    assert tokenizer.decode([*tokens, tokenizer.special["<|endoftext|>"]]) == text
