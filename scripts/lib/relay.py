"""Runs rust-nostr's relay on loopback, keeping events in memory, until its input closes. It prints its address."""

import argparse
import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/relay", description=__doc__)
    parser.add_argument("--port", type=int, help="by default, any that is free")
    parser.add_argument("--rate", type=int, default=10_000, help="events a minute from one connection")
    parser.add_argument("--work", type=int, help="the bits of proof of work that it asks for")
    options = parser.parse_args()
    builder = LocalRelayBuilder().addr("127.0.0.1").rate_limit(RateLimit(max_reqs=100, notes_per_minute=options.rate))
    if options.port:
        builder = builder.port(options.port)
    if options.work:
        builder = builder.min_pow(options.work)
    relay = builder.build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
