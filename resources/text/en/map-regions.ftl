## What the loader did
note-nameless = No column looks like names, so regions go by their ids. Choose one with --name-column.
note-shapeless = Records with no polygon are left out ({ $count }).
note-covered = Regions that lie wholly under others are left out ({ $count }): { $names }
note-mended = Borders found across gaps or overlaps: { $count }.
note-closer = Remote islands are drawn closer than they are.
note-levels = The layer stacks several levels, and { $column }={ $played } plays. For another ({ $others }), use the Data tab's filter or --where "{ $column }={ $example }".
note-unclaimed = Land with no name and no code is unclaimed: it is drawn, and does not play (records: { $count }).
name-near = near { $place }
