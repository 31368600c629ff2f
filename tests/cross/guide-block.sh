#!/bin/sh
# guide-block.sh LANGUAGE PAGE: prints the page's first code block in that language.
awk -v fence="\`\`\`$1" 'inside && /^```/ { exit } inside; $0 == fence { inside = 1 }' "$2"
