//! People at middle distance, typed. A bar ends each row, to keep its trailing spaces.

pub(super) const TALL_MEN: [&str; 3] = [
    r#"
  _/=\_    44D44  |
  (o.o)    3CCC3  |
  /\v/\    AAAAA  |
 /|:::|\  1AAAAA1 |
 '|===|'  3BBBBB3 |
  |_|_|    2BBB2  |
  | | |    2BBB2  |
  d' 'b    00 00  |"#,
    r#"
    /=\        DDD    |
 ~"=====.~  44DDDDD44 |
   (o.o)      CCCCC   |
   _\=/_      13C31   |
  /|\V/|\    AAAAAAA  |
 / | o | \  1AAAAAAA1 |
 ()=[H]=()  33BBBBB33 |
   | ^ |      BBBBB   |
   || ||      BB BB   |
   || ||      BB BB   |
  (_| |_)    000 000  |"#,
    r#"
    /"""\        DDDDD    |
 .__|===|__.  4DDDDDDDDD4 |
    (o o)        CCCCC    |
    \ = /        3CCC3    |
  .-.\V/.-.    1AAAAAAA1  |
 /  | o |  \  1AAAAAAAAA1 |
 | || o || |  AA1AAAAA1AA |
 |_|:_o_:|_|  AA1AAAAA1AA |
 () ==H== ()  CC BBBBB CC |
   |  ^  |      2BBBBB2   |
   | | | |      2BB BB2   |
   | | | |      2BB BB2   |
   |_| |_|      2BB BB2   |
  (__| |__)    0000 0000  |"#,
];

pub(super) const TALL_WOMEN: [&str; 3] = [
    r#"
   /"\*     DDD5  |
  (o.o)    DCCCD  |
  /\_/\    3ACA3  |
 ( )=( )  3 AAA 3 |
  /*.*\    AAAAA  |
  /.*.\    AAAAA  |
 /~~~~~\  1AAAAA1 |
   d b      0 0   |"#,
    r#"
   .-"-*      4DDD5   |
   (o.o)      DCCCD   |
   )\_/(      D3C3D   |
  /'\_/'\    3AACAA3  |
 ( ( : ) )  3 AAAAA 3 |
  '/===\'    31AAA13  |
  /*. .*\    1AAAAA1  |
  /. * .\    AAAAAAA  |
 /~~~~~~~\  AAAAAAAAA |
    | |        C C    |
    d b        0 0    |"#,
    r#"
    /"""\*       DDDDD5   |
   ((o o))      DCCCCCD   |
   )\ u /(      DDCCCDD   |
   (_) (_)      4D3C3D4   |
  / \'-'/ \    CAACCCAAC  |
 ( ( : : ) )  C AAAAAAA C |
  \ )===( /    C AAAAA C  |
  '/* . *\'    31AAAAA13  |
   /. * .\      AAAAAAA   |
  / * . * \    AAAAAAAAA  |
  /. * * .\    AAAAAAAAA  |
 /~~~~~~~~~\  AAAAAAAAAAA |
    || ||        3C C3    |
    d| |b        00 00    |"#,
];
