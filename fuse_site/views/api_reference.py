from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from fuse_site.api import entry, reference
from simulation import links


def page(request: HttpRequest) -> HttpResponse:
    from fuse_site.api import schema, urls

    document = schema.document()
    endpoints = reference.endpoints(document)
    context = {
        "prefix": entry.PREFIX,
        "base": links.absolute(entry.PREFIX),
        "resources": [(name, endpoints[name]) for name in urls.RESOURCES],
        "shapes": reference.shapes(document).items(),
    }
    return render(request, "fuse_site/api/reference.html", context)
