import asyncio

import pytest

from core.errors import Unavailable
from core.ledger.receipts.layout import printed_lines
from core.ledger.receipts.ocr import Ocr
from tests.support.receipts import picture_of
from tests.support.servers import eventually


async def test_a_dead_worker_is_replaced_and_an_idle_one_exits():
    ocr, picture = Ocr(idle_seconds=0.1), picture_of("TOTAL|23.40")
    reading = asyncio.create_task(ocr.read(picture))
    (await eventually(lambda: ocr._worker)).kill()
    with pytest.raises(Unavailable):
        await reading

    assert printed_lines(await ocr.read(picture)) == ["TOTAL 23.40"]
    worker = ocr._worker
    await eventually(lambda: worker.returncode is not None)
