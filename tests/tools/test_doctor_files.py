from host.tools.doctor.own_files import check_own_files


def shown(home):
    found = check_own_files()
    return [(it.status, it.detail.replace(str(home / "x")[:-1], "")) for it in found]


def test_no_files_need_no_words(home):
    assert shown(home) == []


def test_each_file_is_shown_as_it_was_read(home):
    files = {
        "settings.toml": 'mode = "dare"\nlimit = 30',
        "phrases.yaml": "color:\n  red: [cherry, ruby]",
        "lines.yaml": 'ask_color: "{name}?"',
        "dares.txt": "Friday\n- Hum.\n- [bold] Down a shot.\n## Hard truths\n- Why?\nDares\n- Hop.",
    }
    for name, text in files.items():
        (home / name).write_text(text)
    assert shown(home) == [
        ("ok", "settings.toml changes mode, limit"),
        ("ok", "phrases.yaml holds 2 phrases, for color.red"),
        ("ok", "lines.yaml replaces ask_color"),
        ("ok", 'dares.txt holds 1 truth (0 bold) on line 5, first "Why?"'),
        ("ok", 'dares.txt holds 3 dares (1 bold) on lines 2-3, 7, first "Hum."'),
        ("ok", 'dares.txt, line 3, is a drinking card: "Down a shot."'),
    ]


def test_a_mistake_in_one_file_hides_no_other(home):
    (home / "truths.csv").write_text('"Why?')
    (home / "dares.txt").write_text("Hum.")
    (home / "lines.yaml").write_text("zzz: Hello")
    assert shown(home) == [
        ("ok", "lines.yaml replaces nothing"),
        ("fault", "truths.csv, line 1: a quotation mark is never closed"),
        ("ok", 'dares.txt holds 1 dare (0 bold) on line 1, first "Hum."'),
        ("warning", "lines.yaml, line 1: left out: unknown line 'zzz'"),
    ]
