from procrastinate.jobs import Status

from db.chats import jobs
from db.pool import open_pool


async def test_jobs_are_taken_ten_at_a_time_and_one_for_each_chat(new_database):
    url = await new_database()
    async with open_pool(url) as pool:
        worker = await pool.fetchval("SELECT * FROM procrastinate_register_worker_v1()")

        async def take():
            taken = await jobs.take(pool, worker)
            return taken, [job and job.task_kwargs["chat_id"] for job in taken]

        await jobs.queue_chats(pool, [1, *range(1, 13)])
        [first, *_], chats = await take()
        assert chats == list(range(1, 11))
        assert (await take())[1] == [11, 12, None]
        for _ in range(2):  # as when another process has ended it already
            await jobs.finish(pool, first, Status.SUCCEEDED, delete=True)
        assert (await take())[1] == [1, None]
        assert await pool.fetchval("SHOW synchronous_commit") == "on"
