import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal

import pytest

from simulation.errors import InputError
from simulation.llm import gateway, providers
from simulation.llm.types import CallError, Cause, Endpoint, Reply
from tests import model_server as fake
from tests.model_server import Answer, Raw

HELLO = [{"role": "user", "content": "Hello"}]
MODELS = [
    "openai:gpt-6.1-terra",
    "openai-compatible:llama3.1:8b",
    "anthropic:claude-haiku-4-5",
    "gemini:gemini-3.5-flash",
]


@pytest.fixture(params=MODELS)
def endpoint(request, model_server):
    return Endpoint(
        request.param, model_server.url if request.param.startswith("openai") else model_server.origin
    )


def failure(endpoint):
    with pytest.raises(CallError) as caught:
        gateway.ask(endpoint, HELLO)
    return caught.value


def test_a_conversation_arrives_whole_and_reasoning_stays_apart(model_server, endpoint):
    roles = ["system", "user", "assistant", "user"]
    messages = [{"role": role, "content": f"Line {n} é"} for n, role in enumerate(roles)]
    model_server.respond = lambda request: Answer(" Yes. ", reasoning="Hmm.", tokens=(7, 3))
    assert gateway.ask(endpoint, messages) == Reply("Yes.", "Hmm.", 7, 3, endpoint.model)
    assert model_server.received[0].messages == messages


def test_no_parameter_is_sent_unless_set(model_server, endpoint):
    gateway.ask(endpoint, HELLO)
    sent = {name: value for name, value in model_server.requests[0].items() if value}
    required = {
        "anthropic": {"max_tokens": 20_000},
        "gemini": {"generationConfig": {"responseModalities": ["TEXT"]}},
    }
    assert {name: sent[name] for name in sent.keys() - {"model", "messages", "contents"}} == required.get(
        endpoint.provider, {}
    )


def test_parameters_that_are_set_are_sent(model_server, endpoint):
    gateway.ask(replace(endpoint, parameters={"temperature": 0.3, "max_tokens": 50}), HELLO)
    sent = model_server.requests[0].get("generationConfig", model_server.requests[0])
    limit = {"openai": "max_completion_tokens", "gemini": "maxOutputTokens"}.get(
        endpoint.provider, "max_tokens"
    )
    assert (sent["temperature"], sent[limit]) == (0.3, 50)


@pytest.mark.parametrize(
    ("outcome", "cause"),
    [
        (fake.RATE_LIMIT, Cause.RATE_LIMIT),
        (fake.SERVER_ERROR, Cause.SERVER_ERROR),
        (Raw("<html>Bad gateway</html>", 502), Cause.SERVER_ERROR),
        (fake.BAD_KEY, Cause.BAD_KEY),
        (fake.UNKNOWN_MODEL, Cause.UNKNOWN_MODEL),
        (Raw("", 307, {"Location": "/elsewhere"}), Cause.INVALID_REPLY),
        (fake.QUOTA, Cause.QUOTA),
        (fake.BAD_TEMPERATURE, Cause.BAD_PARAMETER),
        (fake.TOO_LONG, Cause.BAD_REQUEST),
        (fake.HANG_UP, Cause.CONNECTION),
        (fake.EMPTY, Cause.EMPTY),
        (" \n\x00", Cause.EMPTY),
        (fake.CUT_OFF, Cause.CUT_OFF),
        (fake.FILTERED, Cause.FILTERED),
        (fake.ONLY_REASONING, Cause.NO_ANSWER),
        ("<think>On the one hand", Cause.NO_ANSWER),
        ("<think>On the one hand</think>\n", Cause.NO_ANSWER),
        (fake.NOT_JSON, Cause.INVALID_REPLY),
        (Raw('{"choices": [{"mess'), Cause.INVALID_REPLY),
        (Raw({"choices": 1, "candidates": 1}), Cause.INVALID_REPLY),
    ],
)
def test_each_fault_has_its_cause_and_costs_one_request(model_server, endpoint, outcome, cause):
    model_server.respond = lambda request: outcome
    assert failure(replace(endpoint, parameters={"temperature": 2})).cause == cause
    assert len(model_server.requests) == 1


@pytest.mark.parametrize("model", ["openai:gpt-6.1-terra", "gemini:gemini-3.8-flash"])
def test_a_parameter_is_sent_as_it_was_given(model_server, model):
    gateway.ask(Endpoint(model, model_server.origin, parameters={"temperature": 0.3}), HELLO)
    assert "'temperature': 0.3" in str(model_server.requests)


@pytest.mark.filterwarnings("ignore:Sampling parameters")
def test_a_parameter_that_would_be_dropped_is_reported(model_server):
    endpoint = Endpoint("anthropic:claude-sonnet-5-5", model_server.origin, parameters={"temperature": 0.3})
    with pytest.raises(CallError, match="'temperature'") as refusal:
        gateway.ask(endpoint, HELLO)
    assert (refusal.value.cause, model_server.requests) == (Cause.BAD_PARAMETER, [])


def test_retry_after_is_passed_on(model_server, endpoint):
    model_server.respond = lambda request: fake.rate_limit(retry_after=17)
    assert failure(endpoint).retry_after == 17


def test_an_odd_reply_keeps_what_was_paid_for(model_server, endpoint):
    model_server.respond = lambda request: fake.CUT_OFF
    assert failure(endpoint).reply == Reply("I was about to", "", 100, 20, endpoint.model)


@pytest.mark.parametrize("text", ["<think>Hmm.</think>\nYes.", "Hmm.</think>Yes."])
def test_inline_reasoning_is_set_apart(model_server, endpoint, text):
    model_server.respond = lambda request: text
    reply = gateway.ask(endpoint, HELLO)
    assert (reply.text, reply.reasoning) == ("Yes.", "Hmm.")


def test_text_is_safe_to_store_and_missing_counts_are_unknown(model_server, endpoint):
    model_server.respond = lambda request: Answer("a\x00b\ud83dc😀", tokens=None)
    assert gateway.ask(endpoint, HELLO) == Reply("a\ufffdb\ufffdc😀", served_by=endpoint.model)


def test_a_silent_server_times_out(model_server, endpoint):
    released = threading.Event()
    model_server.respond = lambda request: released.wait(30) and "Late."
    assert failure(replace(endpoint, timeout=0.1)).cause == Cause.TIMEOUT
    released.set()


def test_a_base_url_gets_no_key_that_was_not_named(model_server, endpoint, monkeypatch):
    for name in [
        "OPENAI_API_KEY",
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "GEMINI_API_KEY",
        "GOOGLE_API_KEY",
    ]:
        monkeypatch.setenv(name, "simulated-secret")
    gateway.ask(endpoint, HELLO)
    assert "simulated-secret" not in str(model_server.received[0].headers)


def test_a_named_key_is_sent_and_never_repeated(model_server, endpoint, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "simulated-secret\n")
    model_server.respond = lambda request: Raw(
        {"error": {"message": "Bad: simulated-secret, simu****cret"}}, 401
    )
    error = failure(replace(endpoint, api_key_env="LAB_KEY"))
    assert "simulated-secret" in str(model_server.received[0].headers)
    assert "LAB_KEY" in error.message
    assert "cret" not in "".join(traceback.format_exception(error))


def test_a_missing_key_is_named_before_any_request(model_server, endpoint):
    error = failure(replace(endpoint, api_key_env="UNSET_KEY"))
    assert (error.cause, model_server.requests) == (Cause.BAD_KEY, [])
    assert "UNSET_KEY is not set" in error.message


def test_many_threads_are_in_flight_at_once_and_each_gets_its_own_reply(model_server):
    everyone = threading.Barrier(150, timeout=60)
    model_server.respond = lambda request: (everyone.wait(), request.text)[1]
    endpoint = Endpoint("openai-compatible:m", model_server.url)
    texts = [str(number) for number in range(150)]
    with ThreadPoolExecutor(150) as pool:
        replies = pool.map(lambda text: gateway.ask(endpoint, [{"role": "user", "content": text}]), texts)
    assert [reply.text for reply in replies] == texts


@pytest.mark.parametrize(
    ("endpoint", "message"),
    [
        (Endpoint("gpt-5"), "'gpt-5' is not PROVIDER:MODEL"),
        (Endpoint("openai:"), "is not PROVIDER:MODEL"),
        (Endpoint("openai-compatible:m"), "needs a base URL"),
        (Endpoint("openai:m", "localhost:8000"), "'localhost:8000' is not an address"),
        (Endpoint("openai:m", "http://localhost:99999"), "is not an address"),
        (Endpoint("openai:m", "http://me:secret@localhost"), "cannot hold a password"),
        (Endpoint("openai:m", api_key_env="sk-secret"), "not the key"),
        (Endpoint("openai:m", parameters={"api_key": "secret"}), "Put the key in a variable"),
        (Endpoint("openai:m", parameters={"stream": True}), "'stream' cannot be set"),
        (Endpoint("openai:m", parameters={"temperature": float("nan")}), "nan is not a valid"),
        (Endpoint("google:m", parameters={"warmth": 1}), "gemini has no parameter 'warmth'"),
        (Endpoint("openai:m", "http://localhost?key=secret"), "any query but"),
        (Endpoint("openai:m", headers={"X-Key": "sk-secret"}), "not its value"),
        (Endpoint("openai:m", headers={"Host": "HOST"}), "not a header that can be set"),
        (Endpoint("local:m", "http://localhost"), "takes no base URL"),
    ],
)
def test_an_endpoint_that_cannot_work_is_refused(endpoint, message):
    with pytest.raises(InputError, match=message) as caught:
        providers.check(endpoint)
    assert "secret" not in str(caught.value)


def test_prices_are_per_million_tokens_and_unknown_is_none():
    assert providers.list_price("openai:gpt-4o-mini").cost(1_000_000, 2_000_000) == Decimal("1.35")
    assert providers.list_price("anthropic:claude-haiku-4-5") == providers.Price(Decimal(1), Decimal(5))
    assert providers.list_price("google:gemini-3.5-flash").output > 0
    assert providers.list_price("openai:no-such-model") is None
    assert providers.list_price("openai-compatible:gpt-4o-mini") is None


def test_a_local_model_without_its_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    error = failure(Endpoint("local:some/model"))
    assert error.cause == Cause.NOT_INSTALLED
    assert "[local]" in error.message


def test_one_entry_adds_a_provider_and_its_key_goes_to_its_own_address(model_server, monkeypatch):
    added = providers.Provider("simulated", "openai", "any", ("SIMULATED_KEY",), base_url=model_server.url)
    monkeypatch.setitem(providers.PROVIDERS, added.name, added)
    monkeypatch.setenv("SIMULATED_KEY", "simulated-secret")
    # Where the SDK goes when it is given no address, so that a failure stays on loopback.
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model_server.origin.replace('127.0.0.1', 'localhost')}/v1")
    gateway.ask(Endpoint("simulated:any"), HELLO)
    headers = model_server.received[0].headers
    assert headers["authorization"] == "Bearer simulated-secret"
    assert f"http://{headers['host']}" == model_server.origin


def test_extra_headers_come_from_the_environment_and_are_never_repeated(model_server, endpoint, monkeypatch):
    endpoint = replace(endpoint, headers={"X-Team": "TEAM"})
    assert ("TEAM is not set" in failure(endpoint).message, model_server.requests) == (True, [])
    monkeypatch.setenv("TEAM", "Bearer simulated-secret")
    model_server.respond = lambda request: Raw({"error": {"message": "Who is simulated-secret?"}}, 401)
    assert "simulated-secret" not in failure(endpoint).message
    assert model_server.received[0].headers["x-team"] == "Bearer simulated-secret"


def test_an_azure_address_keeps_its_version_and_gets_its_key_header(model_server, monkeypatch):
    monkeypatch.setenv("AZURE_KEY", "simulated-secret")
    address = f"{model_server.origin}/openai/deployments/ours?api-version=2025-04-01-preview"
    gateway.ask(Endpoint("openai:ours", address, "AZURE_KEY"), HELLO)
    [request] = model_server.received
    assert request.path == "/openai/deployments/ours/chat/completions?api-version=2025-04-01-preview"
    assert request.headers["api-key"] == "simulated-secret"


def test_gemini_s_other_ending_is_unfinished(model_server):
    body = fake.gemini_answer("m", Answer("Answer: 1"))
    body["candidates"][0]["finishReason"] = "OTHER"
    model_server.respond = lambda request: Raw(body)
    assert failure(Endpoint("gemini:gemini-3.5-flash", model_server.origin)).cause == Cause.UNFINISHED


@pytest.mark.parametrize("parameters", [{"thinking_config": {"thinking_budgte": 1}}, {"presence_penalty": 1}])
def test_a_parameter_that_gemini_would_not_get_is_named(model_server, parameters):
    error = failure(Endpoint("gemini:gemini-3.5-flash", model_server.origin, parameters=parameters))
    assert (error.cause, model_server.requests) == (Cause.BAD_PARAMETER, [])
    assert next(iter(parameters)) in error.message


def test_anthropic_s_limit_leaves_room_beyond_the_thinking_and_cache_writes_are_counted(model_server):
    body = fake.anthropic_answer("m", Answer("Yes."))
    body["usage"]["cache_creation_input_tokens"] = 900
    model_server.respond = lambda request: Raw(body)
    thinking = {"thinking": {"type": "enabled", "budget_tokens": 30_000}}
    reply = gateway.ask(
        Endpoint("anthropic:claude-haiku-4-5", model_server.origin, parameters=thinking), HELLO
    )
    assert (model_server.requests[0]["max_tokens"], reply.input_tokens, reply.cache_write_tokens) == (
        50_000,
        1000,
        900,
    )
