"""What release 0.2.0 has left in a browser's storage."""

import base64
import gzip
import json
from pathlib import Path

from browser import Game

SAMPLE = Path(__file__).parent.parent / "data/release-2/browser-storage.json.gz"

FILL_STORAGE = """
const [{name, version, stores}, done] = arguments;
const request = indexedDB.open(name, version);
request.onupgradeneeded = () => stores.forEach(({name, keyPath, records}) => {
  const store = request.result.createObjectStore(name, {keyPath});
  const decode = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  records.forEach((record) => store.put({...record, bytes: decode(record.bytes)}));
});
request.onsuccess = () => done(request.result.close());
"""


def store_the_sample(browser: Game, address: str) -> dict[str, bytes]:
    """For the page at that address. Gives its files, by their names in a backup."""
    (database,) = json.loads(gzip.decompress(SAMPLE.read_bytes()))["databases"]
    browser.get(f"{address}tankwars.svg")
    browser.execute_async_script(FILL_STORAGE, database)
    browser.complaints()  # a picture has no icon
    files: dict[str, bytes] = {}
    for record in database["stores"][0]["records"]:
        name = record["path"][1:]
        files[name] = files.get(name, b"") + base64.b64decode(record["bytes"])
    return files
