from django import template

from annotation import planning

register = template.Library()
register.filter("in_currency", planning.money)
