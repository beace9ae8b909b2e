"""Prints the 20 most frequent words of some UTF-8 files, the way a user of jieba finds them.

The one argument names a file that lists their paths, with a NUL after each.
"""

import sys
from collections import Counter

import jieba

counts = Counter()
with open(sys.argv[1], "rb") as listing:
    paths = listing.read().split(b"\0")[:-1]
for path in paths:
    with open(path, encoding="utf-8") as text:
        for line in text:
            counts.update(jieba.cut(line.lower()))

words = Counter({word: n for word, n in counts.items() if any(map(str.isalnum, word))})
for word, n in words.most_common(20):
    print(word, n, sep="\t")
