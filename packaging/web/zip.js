// Writes a zip file without compression. Browsers have no call for that.

const UTF8_NAMES = 0x800;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

const crc = (bytes) => ~bytes.reduce((sum, byte) => CRC_TABLE[(sum ^ byte) & 255] ^ (sum >>> 8), ~0);
const u16 = (value) => [value & 255, (value >>> 8) & 255];
const u32 = (value) => [...u16(value), ...u16(value >>> 16)];
const record = (...fields) => new Uint8Array(fields.flat());

function dosTime(time) {
  return [...u16((time.getHours() << 11) | (time.getMinutes() << 5) | (time.getSeconds() >> 1)),
    ...u16(((time.getFullYear() - 1980) << 9) | ((time.getMonth() + 1) << 5) | time.getDate())];
}

// Takes { name, bytes, time } for each file, and returns the parts of a Blob.
export function zip(files) {
  const contents = [];
  const directory = [];
  let offset = 0;
  for (const { name, bytes, time } of files) {
    const path = [...new TextEncoder().encode(name)];
    const facts = [u16(20), u16(UTF8_NAMES), u16(0), dosTime(time), u32(crc(bytes)), u32(bytes.length),
      u32(bytes.length), u16(path.length), u16(0)].flat();
    const head = record(u32(0x04034b50), facts, path);
    contents.push(head, bytes);
    directory.push(record(u32(0x02014b50), u16(20), facts, u16(0), u16(0), u16(0), u32(0), u32(offset), path));
    offset += head.length + bytes.length;
  }
  const size = directory.reduce((sum, entry) => sum + entry.length, 0);
  const end = record(u32(0x06054b50), u32(0), u16(files.length), u16(files.length), u32(size), u32(offset), u16(0));
  return [...contents, ...directory, end];
}
