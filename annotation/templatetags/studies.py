from django import template

from annotation.design import planning

register = template.Library()
register.filter("in_currency", planning.money)
