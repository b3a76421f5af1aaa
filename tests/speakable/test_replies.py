"""Of a model's reply, only what it meant to say is left."""

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.hey_robot.speakable import (
    is_complete,
    spoken_text,
    without_reasoning,
)

THOUGHT = "The user asks about a pet. Perhaps a cat? " * 6
ANSWER = "A dog."
MARKED = [
    "<think>\n{}\n</think>\n\n{}",
    "[THINK]{}[/THINK]{}",
    "<|channel>thought\n{}<channel|>{}<turn|>",
    (
        "<|channel|>analysis<|message|>{}<|end|>"
        "<|start|>assistant<|channel|>final<|message|>{}<|return|>"
    ),
    "<|channel|>analysis<|message|>{}<|channel|>final<|message|>{}",
    "<|channel|>analysis<|message|>{}<|end|>{}",
    "◁think▷{}◁/think▷{}",
    "<seed:think>{}</seed:think>{}<seed:eos>",
    "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>{}<|END_RESPONSE|>",
    (
        "<|begin_of_thought|>{}<|end_of_thought|>"
        "<|begin_of_solution|>{}<|end_of_solution|>"
    ),
    "<|inner_prefix|>{}<|inner_suffix|>{}",
    "<|think|>{}<|end|><|begin|>assistant<|content|>{}<|end|>",
    "<think>{}</think><answer>{}</answer>",
    "<think>I use <answer> and <think> tags. {}</think>{}",
    "<details><summary>Steps</summary>{}</details>{}",
    "```thinking\n{}\n```\n{}",
    '{{"reasoning": "{}", "answer": "{}"}}',
    # No model is known to write these.
    "<ponder> {} </ponder> {}",
    "[mulling] {} [/mulling] {}",
    "<<notes>>{}<</notes>>{}",
    "<|musing|>{}<|/musing|>{}",
    "⟦DRAFT⟧{}⟦/DRAFT⟧{}",
    "[BEGIN NOTES]\n{}\n[END NOTES]\n{}",
]
UNMARKED = [
    "{}\n</think>\n\n{}",
    "{}[/THINK]{}",
    "{}<channel|>{}",
    "{}</ponder>{}",
    "{}<|end|><|start|>assistant<|channel|>final<|message|>{}",
    "{}\n[BEGIN FINAL RESPONSE]\n{}\n[END FINAL RESPONSE]<|end|>",
    "{}<answer>{}</answer>",
    "{}(/thinking){}",
    "**Reasoning:** {}\n\n**Final answer:** {}",
    "analysis{}assistantfinal{}",
]


@pytest.mark.parametrize("form", MARKED + UNMARKED)
def test_reasoning_is_left_out(form):
    raw = form.format(THOUGHT, ANSWER)
    assert spoken_text(raw, 35) == ANSWER
    assert without_reasoning(raw).began_unmarked is (form in UNMARKED)


@pytest.mark.parametrize("form", MARKED)
def test_a_stream_is_never_cut_within_marked_reasoning(form):
    raw = form.format(THOUGHT, ANSWER)
    assert not any(is_complete(raw[:end], 5) for end in range(len(raw)))


@pytest.mark.parametrize(
    "raw",
    [
        "[THINK]A cat, or",
        "<think> A cat, or",
        "<ponder>\nA cat, or",
        "<|channel|>analysis<|message|>A cat.<|end|>",
        "A cat.</think>",
        '{"name": "search", "arguments": {"query": "a cat }"}}',
        '```json\n[{"name": "search", "parameters": {"query": "cat"}}]\n```',
        '{"name": "search", "arguments": {"query": "a ca',
        "{'tool': 'search', 'input': 'cat'}",
        'functions.search:0 {"query": "cat"}',
        '[TOOL_CALLS]search[ARGS]{"query": "cat"}',
        '<|python_tag|>search.call(query="cat")<|eom_id|>',
        "<function=search><parameter=query>cat</parameter></function>",
        "<｜tool▁calls▁begin｜>search<｜tool▁sep｜>cat<｜tool▁calls▁end｜>",
        "<|channel|>commentary to=browser <|constrain|>json<|message|>cat<|call|>",
        '[search(query="cat (pet)", limit=3)]',
        '```tool_code\nprint(search("cat"))\n```',
    ],
)
def test_with_no_answer_nothing_is_said(raw):
    assert spoken_text(raw) == ""


@pytest.mark.parametrize(
    "raw",
    [
        "A dog.<|im_end|>",
        "A dog.</s>",
        "A dog.<end_of_turn>",
        "A dog.<｜end▁of▁sentence｜>",
        "A dog.<|im_end|>\n<|im_start|>user\nAnd a cat?",
        "<|im_start|>assistant\nA dog.<|im_end|>",
        "A <|begin_of_box|>dog<|end_of_box|>.",
        "A <animal>dog</animal>.",
        "<p>A [b]dog[/b].</p>",
        "<sighs> A dog.",
        "<result>A dog.</result>",
        "[Thinking: or a cat] A dog.",
        "{{think}}A cat?{{/think}}A dog.",
        "【思考】A cat?【/思考】A dog.",
        "A dog [cat.example] <https://cat.example>.",
        "A dog [1].\n\n[1] Cat Weekly, https://cat.example",
        'A dog. {"name": "search", "arguments": {"query": "cat"}}',
        "A dog. ([cat.example](https://cat.example/?utm_source=x))",
        "A dog ([Cats](https://cat.example), [More cats](https://cat.example/2)).",
        "A dog [cat.example](https://cat.example).",
        "A dog. [All about cats](https://cat.example)",
        "A dog.[[1]](https://cat.example)",
        "A dog (cat.example).",
        "A dog (see https://cat.example).",
        "A dog (Source: Cat Weekly).",
        "A dog [1, 2][3].",
        "[cite_start]A dog [cite: 4].",
        "A dog.【4:0†cats.pdf】",
        "A dog.\ue200cite\ue202turn0search3\ue201",
        "A dog. :contentReference[oaicite:0]{index=0}",
        "A dog.[^cats]\n\n[^cats]: Cat Weekly, 2020.",
        "A dog.\n\n**Quellen:**\n1. Cat Weekly",
        "A dog.\n\nRead on:\n- [Cats](https://cat.example)\n- https://cat.example/2",
        'A dog.<x:render type="citation"><argument>3</argument></x:render>',
        '<cite index="1">A dog.</cite>',
    ],
)
def test_markers_and_sources_are_left_out(raw):
    assert spoken_text(raw) == ANSWER


@pytest.mark.parametrize(
    ("raw", "spoken"),
    [
        ("It is $42$.", "It is 42."),
        ("It is $ 6 \\times 7 = 42 $.", "It is 6 × 7 = 42."),
        ("\\boxed{12}", "12"),
        ("$$\\boxed{\\text{ice cream}}$$", "ice cream"),
        ("\\(\\frac{1}{2}\\) of \\[\\sqrt{16}\\]", "1/2 of √16"),
        ("$\\mathrm{H_2O}$ boils at $100^\\circ$", "H2O boils at 100°"),
        ("$\\pi r^{2}$", "pi r²"),
        ("$\\left(1{,}000\\right)$ or $5\\%$", "(1,000) or 5%"),
        ("It costs $\\$5$.", "It costs $5."),
        ("A [dog](https://dog.example) barks.", "A dog barks."),
        ("[Dogs](https://dog.example) bark.", "Dogs bark."),
        ("Yes. [Dogs](https://dog.example) bark.", "Yes. Dogs bark."),
        ("[sighs] A dog.", "sighs A dog."),
        ("[URGENT] Dinner!", "URGENT Dinner!"),
    ],
)
def test_formulas_and_links_keep_their_meaning(raw, spoken):
    assert spoken_text(raw) == spoken


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5, or $10 with a box.",
        "From $5-$10.",
        "Es kostet 5 $ oder 10 $.",
        "The dollar sign is $.",
        "A dog (or a wolf) barks (e.g. at night).",
        "Source: where a river begins.",
        "Reasoning: the act of thinking.",
        "The set {1, 2} has f(x) in it.",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert spoken_text(text) == text


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                *("One", "two.", "three,", "$4 + 5$", "\\boxed{6 7}", "(eight nine)"),
                *("([a b](https://c.example))", "【d e】", '{"f": "g h"}', "[1, 2]"),
                *("<i>ten</i>", "<x>i j k.</x>", 'l(m="n o")', "\\( p + q \\)"),
            ]
        ),
        max_size=14,
    )
)
def test_a_cut_stream_says_what_the_whole_reply_would(pieces):
    raw = " ".join(pieces)
    end = next((end for end in range(len(raw)) if is_complete(raw[:end], 4)), None)
    assert spoken_text(raw[:end], 4) == spoken_text(raw, 4)
