from lexlattice.languages import Language

LANGUAGE = Language(
    "nl",
    "Dutch",
    aliases=("nld", "dut", "nederlands"),
    commonest="de het een en van is dat niet ik je hij zij op te zijn met voor er maar ook aan in "
    "die",
    model="nl_core_news_md",
)
