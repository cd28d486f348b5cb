from django import template

from simulation.jobs.estimates import dollars

register = template.Library()
register.filter(dollars)
