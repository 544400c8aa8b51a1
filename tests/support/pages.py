"""Reading the explorer's pages."""

import html
import re


def links(response):
    return [
        html.unescape(link)
        for link in re.findall(r'(?:href|data-branch)="(/[^"]*)"', response.text)
    ]


def text_of(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.text)).split())
