files: ['*.xml', '*.xml.dist', '*.csproj', '*.props', '*.targets', '*.runsettings', '*.html']
layout: exact
comments: ['<!--[\s\S]*?-->']
strings: ['<!\[CDATA\[[\s\S]*?]]>']
