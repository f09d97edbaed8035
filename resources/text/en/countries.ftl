## Countries and their flags
map-us-counties = Counties of the United States
maps-country = One country...
credit-provinces = Data: Natural Earth (de facto borders), GeoNames. Estimated populations
credit-us-counties = Data: U.S. Census Bureau, 2019 estimates
note-estimated = Provinces' populations are estimates: each country's people are shared out by the size of its towns.
read-realm = Realm
fault-too-few-realms = the column “{ $column }” gives fewer than two realms. Choose a --realm-column whose values differ, or leave it out.
fault-split-region = the column “{ $column }” gives { $region } both to { $one } and to { $other }. Choose a --realm-column with one value for each region, or a finer --id-column.
settings-flags = Show flags on the land
