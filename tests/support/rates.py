"""A stand-in for Frankfurter."""

from aiohttp import web


class FakeRates:
    def __init__(self):
        self.known = {}  # (base, quote, date) to (rate as JSON text, the date it was published)

    async def handle(self, request):
        base, quote = request.path.removeprefix("/v2/rate/").split("/")
        if (base, quote, request.query["date"]) not in self.known:
            return web.json_response({"message": "not found"}, status=404)
        rate, published = self.known[base, quote, request.query["date"]]
        body = f'{{"date": "{published}", "base": "{base}", "quote": "{quote}", "rate": {rate}}}'
        return web.Response(text=body, content_type="application/json")
