import re

from support.pages import links, text_of


def listed(site, **options):
    page = site.get("/terms", params={"dataset": "body", **options}).text
    return re.findall(r'<td class="words"><a[^>]*>(\w+)<', page)


def test_a_terms_page_says_all_that_is_known(filled, serve):
    site = serve(filled)
    page = site.get("/tree?dataset=body&term=cor")
    told = text_of(page)
    assert "The heart is a pump. a.html Synonyms cor" in told
    assert "Is a kind of organ score 0.90" in told
    assert "every heart pumps some blood" in told and "some atrium part of every heart" in told
    assert "Two <mark>hearts</mark> pump <mark>blood</mark>. <cite>notes.pdf, p. 3" in page.text
    assert '<div class="neighbourhood"' in page.text
    assert "Individuals Jupiter" in text_of(site.get("/tree?dataset=body&term=planet"))
    assert "Both <mark>atria</mark>" in site.get("/term?dataset=terms&term=atrium").text


def test_the_term_list_sorts_and_filters(site):
    assert listed(site)[:3] == ["heart", "blood", "organ"]
    assert listed(site, order="term")[:3] == ["atrium", "blood", "chamber"]
    assert listed(site, order="occurrences", reverse=1)[:2] == ["planet", "Jupiter"]
    assert listed(site, q="COR") == ["heart"]
    assert listed(site, page=99) == listed(site)


def test_a_property_has_a_page(site):
    assert "/property?dataset=body&id=pumps" in links(site.get("/properties?dataset=body"))
    told = text_of(site.get("/property?dataset=body&id=pumps"))
    assert "1 relation domain organ" in told and "every heart pumps some blood" in told
    assert site.get("/property?dataset=body&id=eats").status_code == 404


def test_one_search_covers_terms_synonyms_verbs_and_frames(site):
    def found(typed):
        return text_of(site.get("/search", params={"q": typed, "go": 1}, follow_redirects=True))

    assert "The heart is a pump" in found("Heart") and "The heart is a pump" in found("cor")
    assert "The ice melted" in found("melt")
    assert "1 verb in acquired melt" in found("loc:pp, suj:np")
