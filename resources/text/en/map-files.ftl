## Maps that cannot be read
fault-not-found = there is no such file or bundled map. { $hint }
fault-bundled-maps = The bundled maps are hokkaido, japan, prefectures, world, us-states, us-counties, and each continent, country and prefecture by name.
fault-unreadable = it cannot be read: { $cause }.
fault-too-large = it is larger than the limit of { $limit } GB. Simplify it or cut out a part.
fault-too-many = it has more than the limit of { $limit } records. Cut out a part.
fault-bomb = it unpacks to far more data than a map of its size can hold. Get it again from its publisher.
fault-zip = the zip is damaged or locked ({ $cause }). Download it again, or unzip it yourself.
fault-too-deep = its archives lie too deep within one another. Unpack it yourself.
fault-not-a-map = no map is in it. Use polygons in a shapefile, GeoJSON, TopoJSON, Esri JSON, KML, KMZ, GeoPackage, FlatGeobuf, CSV with WKT or SVG, or a folder, zip or gzip that holds one.
fault-backslashes = there is no such file. The path is written for Windows, with backslashes (\) or a drive letter. On this system, write it with forward slashes (/).
fault-malformed = the { $format } is wrong at line { $line } ({ $cause }). Mend it there, or download it again.
fault-undecodable = the { $format } file is cut short or damaged ({ $cause }). Download it again.
fault-missing-part = { $part } is missing. Keep all of a shapefile's files together, or open the zip that they came in.
fault-damaged-header = the { $part } file does not begin as one should: it is cut short or of another kind. Download it again.
fault-damaged = the { $part } file is cut short or damaged at record { $record }. Download it again.
fault-counts-differ = the .shp has { $shapes } shapes but the .dbf has { $rows } rows, so names cannot be matched to them. Use the two files as they were published.
fault-json = the JSON is wrong at line { $line }, column { $column } ({ $cause }). Mend it there, or download it again.
fault-missing-arc = shape { $record } uses an arc that is not in the file. Export the TopoJSON again.
fault-coordinate = record { $record } has a coordinate that is NaN or far out of range. Mend or remove that record.
fault-no-polygons = it has no polygons (records: { $records }), only points, lines or nothing. Download the areas instead.
fault-encoding = no encoding is called “{ $typed }”. Try utf-8, shift_jis, euc-kr, gbk, big5 or windows-1252.
fault-layer = it has no layer “{ $typed }”. { $hint }
fault-cancelled = loading was cancelled.
note-flipped = The coordinates look like screen pixels, so y is taken to point down (--flip-y=false undoes this).
note-false-cpg = The .cpg says { $said }, but the table is not in that encoding. It was read as { $found } (--encoding chooses another).
note-no-area = Left out for having no area ({ $count }): { $names }
note-partial = The file says that its server held some records back (exceededTransferLimit). Download the whole layer.
