"""Boxes as an owner might type them, unlike ours in every way that is allowed."""

ELF = {
    "board.csv": """name,kind,x,y,diameter,direction
,size,1100,420,,
,start,90,210,,right
Mail Room,location,330,330,60,
Toy Shop,location,420,90,60,
Tunnel,location,620,300,60,
Tunnel,location,660,310,40,
The Very Long Escalator of Doom,location,800,30,60,
Gingerbread,gingerbread,250,120,30,
Gingerbread,gingerbread,540,190,30,
,syrup,400,220,30,
,globe,1040,210,50,
""",
    "cards.csv": """name,copies,length,width,line at,arrow,arrow at
Long,8,110,60,,far edge,
Bend,5,67.5,44.4,10.1,left edge,50.3
,5,67.5,44.4,,right edge,
Corner,6,70,70,35,far right corner,
Back,1,60,80,20,near edge,60
""",
    "goals.csv": """first,second,third
Mail Room,Toy Shop,Tunnel
Mail Room,Toy Shop,The Very Long Escalator of Doom
Mail Room,Tunnel,The Very Long Escalator of Doom
""",
    "tokens.csv": "kind,copies,stars\nslot,1,5\nslot,2,2\ngingerbread,2,1\n",
}
EVERDELL = {
    "cards.csv": """name,copies,cost,terrain,symbols,legend,ability
Old Mill,14,1,foothills,mushroom,,1 point per mushroom
High Pass,10,2,peaks,"2 mushrooms, musical note",,2 cheers; refresh 1
,8,2,ridges,wild,,draw 1 journal
Cart,6,0,caravan,companion,,
Hero,2,3,peaks,"acorn, mushroom, wild",musical note,3 points
""",
    "songs.csv": 'name,copies,points,symbols\n,2,4,\nReel,2,3,"mushroom, acorn"\n',
    "journals.csv": 'name,copies,needs,points\nDiary,6,2 mushrooms,3\n,4,"peaks, acorn",5\n',
    "windows.csv": "colour,element,cheers\nblue,peaks,2\ngreen,mushroom,1\nred,musical note,3\n",
}


def written(folder, tables, **others):
    """Other tables go by their names, as text or as bytes. None leaves one out."""
    folder.mkdir(exist_ok=True)
    for name, text in (tables | {f"{table}.csv": own for table, own in others.items()}).items():
        if text is not None:
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder
