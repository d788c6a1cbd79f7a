"""Writes src/formats/tiff/epsg.json from the EPSG dataset, as PROJ ships it.

A GeoTIFF may name its coordinate system by code alone. The table holds what the importer cannot assume of a code.
Usage: python3 scripts/make-epsg-table.py PROJ.DB, then npm run format.
"""

import json
import sqlite3
import sys
from collections import defaultdict

db = sqlite3.connect(sys.argv[1])


def first_axes(table):
    return db.execute(f"""
        select s.code, u.conv_factor, a.orientation from {table} s
        join axis a on a.coordinate_system_auth_name = s.coordinate_system_auth_name
            and a.coordinate_system_code = s.coordinate_system_code and a.coordinate_system_order = 1
        join unit_of_measure u on u.auth_name = a.uom_auth_name and u.code = a.uom_code
        where s.auth_name = 'EPSG' order by s.code""").fetchall()


def by_size(pairs):
    groups = defaultdict(list)
    for code, size in pairs:
        groups[size].append(int(code))
    return [{"metres": size, "codes": codes} for size, codes in groups.items()]


vertical = first_axes("vertical_crs")
units = db.execute("select code, conv_factor from unit_of_measure where auth_name = 'EPSG' and type = 'length'")
cylinders = db.execute("""
    select s.code, c.method_name, c.param1_value, c.param4_code, c.param4_value
    from projected_crs s join conversion c on c.auth_name = s.conversion_auth_name and c.code = s.conversion_code
    where s.auth_name = 'EPSG' and (c.method_name like 'Mercator%' or c.method_name like '%Pseudo Mercator'
        or c.method_name like '%Cylindrical%') and s.name not like '%NEIEZ'""")
table = {
    "source": "EPSG Geodetic Parameter Dataset %s, (c) IOGP, https://epsg.org"
    % db.execute("select value from metadata where key = 'EPSG.VERSION'").fetchone(),
    "units": {str(code): size for code, size in units},
    "systems": by_size((code, size) for code, size, _ in first_axes("projected_crs") + vertical if size != 1),
    "depths": [int(code) for code, _, way in vertical if way == "down"],
    "grads": [int(code) for code, size, _ in first_axes("geodetic_crs") if size and 0.0157 < size < 0.0158],
    "cylinders": {
        str(code): {"method": method, "parallel": parallel, "northing": value if str(key) == "8807" else 0}
        for code, method, parallel, key, value in cylinders
    },
}
with open("src/formats/tiff/epsg.json", "w") as file:
    json.dump(table, file)
