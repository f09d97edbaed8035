## What the loader did
note-nameless = No column looks like names, so regions go by their ids. Choose one with --name-column.
note-shapeless = Records with no polygon are left out ({ $count }).
note-covered = Regions that lie wholly under others are left out ({ $count }): { $names }
note-mended = Borders found across gaps or overlaps: { $count }.
note-closer = Remote islands are drawn closer than they are.
