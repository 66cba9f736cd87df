# The mill
Creator "by hand"
graph [
  node [ id 1 label "Ann Weir" age 41 gid 9 graphics [ x 1.5 y -2 ] ]
  node [ id 2 LabelGraphics [ text "Bram Weir" ] ]
  node [ id 3 label "Cl&#233;o Marsh" ]
  node [ id 9 label "Millers" isGroup 1 ]
  edge [ source 1 target 2 kind "partner" ]
  edge [ source 2 target 3 label "owes" graphics [ sourceArrow "standard" ] ]
  edge [ source 1 target 3 label "trusts" ]
  directed 1
]
