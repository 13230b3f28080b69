"""A stand-in for an OpenAI-compatible server that answers from a script."""

import itertools
import json

from aiohttp import web

KEY = "sk-a-key-that-no-reply-may-show"

_call_ids = itertools.count(1)


def says(text):
    return {"role": "assistant", "content": text}


def calls(tool, raw=None, /, **arguments):
    function = {"name": tool, "arguments": raw or json.dumps(arguments)}
    call = {"id": f"call_{next(_call_ids)}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def at_once(*moves):
    return moves[0] | {"tool_calls": [call for move in moves for call in move["tool_calls"]]}


def fails(status):
    return {"status": status}


class FakeModel:
    def __init__(self):
        self.url = None
        self.will()

    def will(self, *moves):
        """Make these moves, each a message or a coroutine function for one, then say nothing."""
        self.moves, self.requests = list(moves), []

    @property
    def tool_results(self):
        return [m["content"] for m in self.requests[-1]["messages"] if m["role"] == "tool"]

    @property
    def last_prompt(self):
        return json.dumps(self.requests[-1]["messages"], ensure_ascii=False)

    async def handle(self, request):
        assert request.path == "/v1/chat/completions"
        self.requests.append(await request.json())
        move = self.moves.pop(0) if self.moves else says("")
        if callable(move):
            move = await move()
        if status := move.get("status"):
            body = {"error": {"message": f"Something about {KEY}"}}
            return web.json_response(body, status=status, headers={"retry-after-ms": "1"})
        choice = {"index": 0, "message": move, "finish_reason": "stop"}
        return web.json_response({"id": "1", "model": "scripted", "choices": [choice]})
