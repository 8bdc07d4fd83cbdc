// The program's notices speak of its files and its command line. On the page the user sees neither.

const REWORDINGS = [
  [/\/tmp\/\d+\/link\.tank/g, 'the link'],
  [/\/tmp\/\d+\/text\.tank/g, 'the dropped text'],
  [/\/tmp\/[^/\s]+\//g, ''],
  [/([Ss]aved|\bis|\bare) in \/tankwars\/\S*[^\s.,]/g, '$1 in this browser'],
  [/(^|[\s'(])\/(tankwars\/[a-z]+|tankwars|populations)\//g, '$1'],
  [/(^|\s)\/tankwars\b/g, "$1the browser's storage"],
  [/[;,] [^;\n]*'tankwars [^'\n]*'/g, ''],
  [/ of 'tankwars [^'\n]*'/g, ''],
  [/(name [a-z ]*1 to \d+) bytes/g, '$1 letters, or fewer if they are not plain Latin ones'],
  [/\b(\d+) bytes\b/g, '$1 characters'],
  [/\b(\d+) MiB\b/g, '$1 MB'],
];

export const reword = (text) => REWORDINGS.reduce((said, [from, to]) => said.replace(from, to), text);
