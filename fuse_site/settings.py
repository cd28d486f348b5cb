"""Django settings. Everything that differs between installations comes from the environment."""

from pathlib import Path

from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.translation import to_language

from fuse_site import environment

FUSE_HOME = environment.home()
FUSE_PUBLIC_URL = environment.public_url()
FUSE_LOG_LEVEL = environment.log_level()
# How long a job stays with a worker that has stopped showing signs of life.
FUSE_LEASE_SECONDS = environment.seconds("FUSE_LEASE_SECONDS", 20)
# The least and the recommended pay for an hour of labelling. Prolific sets the first two currencies', and the
# third starts at Korea's minimum wage for 2026.
FUSE_HOURLY_PAY = environment.hourly_pay({"GBP": (6, 9), "USD": (8, 12), "KRW": (10_320, 15_000)})

DEBUG = False
SECRET_KEY = environment.secret_key(FUSE_HOME)
DATABASES = {"default": environment.database(FUSE_HOME)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = environment.redis_url()

INSTALLED_APPS = [
    "fuse_site",
    "evaluation",
    "annotation",
    "simulation",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "fuse_site.middleware.StaticFilesMiddleware",
    "fuse_site.logs.log_requests",
    "csp.middleware.CSPMiddleware",
    "fuse_site.middleware.ProxyMiddleware",
    "fuse_site.middleware.LanguageMiddleware",
    "fuse_site.middleware.OutageMiddleware",
    "fuse_site.middleware.FragmentMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "fuse_site.middleware.ApiMiddleware",
    "fuse_site.permissions.AccessMiddleware",
    "fuse_site.rate_limits.RateLimitMiddleware",
    "fuse_site.middleware.InputErrorMiddleware",
    "fuse_site.double_clicks.DoubleClickMiddleware",
]
ROOT_URLCONF = "fuse_site.urls"

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

AUTH_USER_MODEL = "fuse_site.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "accounts:sign-in"

ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if FUSE_PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(FUSE_PUBLIC_URL.partition("//")[2])[0])
    CSRF_TRUSTED_ORIGINS = [FUSE_PUBLIC_URL]
if FUSE_PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SILENCED_SYSTEM_CHECKS = [
        "security.W005",  # HSTS for subdomains, which are other people's servers.
        "security.W008",  # The redirect to HTTPS, which `middleware.ProxyMiddleware` makes.
        "security.W021",  # The browsers' preload list, which is for the owner of a whole domain to join.
    ]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Neither library is an installed app: that would import it for every page, and we use none of its templates.
REST_FRAMEWORK = {
    "COERCE_DECIMAL_TO_STRING": False,
    "DEFAULT_AUTHENTICATION_CLASSES": ["fuse_site.api.protocol.MiddlewareAuthentication"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "fuse_site.api.protocol.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["fuse_site.api.protocol.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "fuse_site.api.schema.Operation",
    "EXCEPTION_HANDLER": "fuse_site.api.protocol.exception_handler",
    "NON_FIELD_ERRORS_KEY": "body",
    # An error may quote half a surrogate pair, which only an escape can carry.
    "UNICODE_JSON": False,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Fuse",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [],
    "SORT_OPERATION_PARAMETERS": False,
    # Served with the other static files, not from a CDN.
    "SWAGGER_UI_DIST": "SIDECAR",
}

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
# Only annotators' pages are translated, and a catalogue is all that a language needs.
LOCALE_PATHS = [_PACKAGE.parent / "annotation" / "locale"]
_CATALOGUES = LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.mo")
LANGUAGES = [(code, code) for code in ["en", *sorted(to_language(path.parts[-3]) for path in _CATALOGUES)]]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "fuse_site.logs.Formatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "ERROR" if FUSE_LOG_LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.csrf": {"level": "WARNING"},
        # Its advice is about a setting that Fuse derives. `middleware.ProxyMiddleware` gives ours.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # It reports every attempt to reconnect, and those who wait for it report the outage.
        "psycopg.pool": {"level": "ERROR"},
    },
}
