//! Typed drawings of people and palms, from the smallest up, in the notation of [`super::typed`].

/// Colours: shirt, trousers, skin and hat.
pub(super) const MEN: [&str; 9] = [
    r#"
i 1|"#,
    r#"
o C|
A A|"#,
    r#"
 o   C |
/#\ 1A1|
/ \ 2 2|"#,
    r#"
_n_ 0D0|
 "   C |
/#\ 1A1|
/ \ 2 2|"#,
    r#"
 _n_   0D0 |
 (")   CCC |
/|:|\ 1AAA1|
 |^|   BBB |
 d b   0 0 |"#,
    r#"
_/=\_ 0DDD0|
 (")   CCC |
/\v/\ 1AAA1|
'|:|' 0AAA0|
 |^|   BBB |
 d b   0 0 |"#,
    r#"
__/=\__ 00DDD00|
 (o.o)   0CCC0 |
 /\v/\   AAAAA |
/|:::|\ 1AAAAA1|
'|===|' 0BBBBB0|
 || ||   2B B2 |
 || ||   2B B2 |
 d' 'b   00 00 |"#,
    r#"
   /"\      0DDD0  |
"=======" 0DDDDDDD0|
  (o.o)     CCCCC  |
  _\=/_     1CCC1  |
 /|\V/|\   AAAAAAA |
/ | o | \ 1AAAAAAA1|
()=[H]=() 00BBBBB00|
  || ||     BB BB  |
  || ||     BB BB  |
  || ||     BB BB  |
 (_| |_)   000 000 |"#,
    r#"
   /"""\       DDDDD   |
.__|===|__. 0DDDDDDDDD0|
   (o o)       CCCCC   |
   \ = /       CCCCC   |
 .-.\V/.-.   11AAAAA11 |
/  | o |  \ 1AAAAAAAAA1|
| || o || | AA1AAAAA1AA|
|_|:_o_:|_| AA1AAAAA1AA|
() ==H== () CC BBBBB CC|
   | ^ |       BBBBB   |
   || ||       BB BB   |
   || ||       BB BB   |
   || ||       BB BB   |
 (__| |__)   0000 0000 |"#,
];

/// Colours: dress, none, skin and hair.
pub(super) const WOMEN: [&str; 9] = [
    r#"
i 1|"#,
    r#"
o C|
A A|"#,
    r#"
 o   C |
/V\ 0A0|
/_\ AAA|"#,
    r#"
(") 0C0|
/V\ 0A0|
/_\ AAA|
' ' 0 0|"#,
    r#"
 /"\   0D0 |
 (")   CCC |
 /V\   0A0 |
 /_\   AAA |
 d b   0 0 |"#,
    r#"
 /"\   DDD |
 (")   CCC |
/\V/\ 0AAA0|
 /*\   AAA |
/~~~\ AAAAA|
 d b   0 0 |"#,
    r#"
  /"\*   0DDD5 |
 (o.o)   DCCCD |
 /\_/\   0ACA0 |
( )=( ) 0 AAA 0|
 /*.*\   1AAA1 |
 /.*.\   AAAAA |
/~~~~~\ AAAAAAA|
  d b     0 0  |"#,
    r#"
  .-"-*     0DDD5  |
  (o.o)     DCCCD  |
  ) u (     DCCCD  |
 /'\_/'\   0AACAA0 |
( ( : ) ) 0 AAAAA 0|
 '/===\'   01AAA10 |
 /*. .*\   1AAAAA1 |
 /. * .\   AAAAAAA |
/~~~~~~~\ AAAAAAAAA|
   | |       C C   |
   d b       0 0   |"#,
    r#"
   /"""\*     0DDDDD5  |
  ((o o))     DCCCCCD  |
  )\ u /(     DCCCCCD  |
  (_) (_)     DDDCDDD  |
 / \'-'/ \   CAACCCAAC |
( ( : : ) ) C AAAAAAA C|
 \ )===( /   C AAAAA C |
 '/* . *\'   01AAAAA10 |
  /. * .\     AAAAAAA  |
 / * . * \   AAAAAAAAA |
 /. * * .\   AAAAAAAAA |
/~~~~~~~~~\ AAAAAAAAAAA|
    | |         C C    |
   d| |b       00 00   |"#,
];

/// Crowns, each ending with a row of trunk.
pub(super) const PALMS: [&str; 4] = [
    r#"
\|/ aaa|
 |   3 |"#,
    r#"
_\|/_ 1aaa1|
/ | \ 1 3 1|
  |     3  |"#,
    r#"
 _\\ //_   1aa aa1 |
//=\|/=\\ 1aaaaaaa1|
  / | \     1 3 1  |
    |         3    |"#,
    r#"
   _\\   //_       1aa   aa1   |
 .///\\ //\\\.   1aaaaa aaaaa1 |
// .//@@@\\. \\ 11 1aaaaaaa1 11|
  // / = \ \\     aa 1 C 1 aa  |
 /     =     \   1     C     1 |
       =               C       |"#,
];
