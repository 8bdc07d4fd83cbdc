/ tmp / w / battle - x / h1 /
                         checkpoint.tw : perhaps written by a newer Tank Wars : recipe : 60
    : unknown setting 'parents';
did you mean 'arenas' ?
