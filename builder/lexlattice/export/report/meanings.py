"""What the figures and the notation mean, for a newcomer."""

MEANINGS = {
    "stability": "The share of a class's subsets of members that still share exactly its "
    "attributes. Near 1, it would survive the loss of many members; near 0, it hangs on a few.",
    "coverage": "The share of all members that are in at least one of the classes.",
    "support": "How many have both sides of the rule.",
    "confidence": "Of those that have the first side, the share that also have the second.",
    "lift": "The confidence, divided by the share of all that have the second side. "
    "At 1 the first side tells nothing.",
    "frame confidence": "From 0 to 1, how surely the verb takes the frame.",
    "score": "From 0 to 1, how likely the link or relation is to be right, given its evidence.",
    "proposed": "A doubtful link or relation. It is no axiom until you accept it.",
    "term score": "From 0 to 1, how surely the term belongs to the field of the documents.",
    "domain and range": "The classes of whatever has the property, and of its values. "
    "They are given only where it is safe to assert them.",
    "frames": "A frame lists a verb's slots as FUNCTION:category[preposition]. The functions are "
    "SUJ subject, OBJ object, OBJ2 second object, A-OBJ, DE-OBJ and P-OBJ complements with à, de "
    "or another preposition, LOC place, DE-LOC source, ATO and ATS attributes of the object and "
    "the subject, and REFL reflexive. The categories are NP noun phrase, PP prepositional phrase, "
    "VPinf infinitive, VPing gerund, Ssub clause, AP adjective, CL clitic and XP any. "
    "So SUJ:NP,OBJ:Ssub is a subject with a clause, as in “she hopes that it rains”.",
}
