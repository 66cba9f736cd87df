usual: &usual {faction: Mill Guild, honesty: 60}
characters:
  ann:
    <<: *usual
    name: Ann Weir
    age: 41
    private: {secret: waters the flour, goal: money}
    relationships:
      bram: husband
      cleo: {type: rival, strength: -4}
      children: [Pip]
  bram: {<<: *usual, name: Bram Weir, gender: m}
  cleo:
    name: {first: Cleo, last: Marsh}
relationships:
  - {from: bram, to: cleo, type: affair, secret: true}
