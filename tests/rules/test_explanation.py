from lexlattice.rules.explanation import Explainer, with_figures


def test_a_rule_shows_its_support_among_its_cases():
    frames = {"a": {"x", "y"}, "b": {"x", "y"}, "c": {"x"}}
    rule = Explainer({verb: {"x"} for verb in frames}, frames).rule_for({"x"}, "y")
    assert with_figures(rule) == "any verb → y (2 of 3 verbs)"


def test_a_frame_that_no_shared_verb_has_is_still_explained():
    explainer = Explainer({"a": {"x"}}, {"a": {"x"}, "unshared": {"y"}})
    assert with_figures(explainer.rule_for({"x"}, "y")) == "any verb → y (0 verbs)"
