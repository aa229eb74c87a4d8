tables:
  male-names:
    name: Male Names
    page: 17
    rows: [Abraham, Alexander, Allen, August, Calvin, Cecil, Charles, Chauncey, Clayton, Daniel, Douglas,
      Earl, Earnest, Edmund, Edward, Ernest, Francis, Gilbert, Hiram, Homer, Horace, Howard, Ira, Irving,
      Isaac, Ivan, Jack, Jacob, James, Joe, John, Joseph, Julian, Julius, Karl, Kenneth, Lawrence, Lazarus,
      Leland, Lloyd, Lonnie, Louis, Luther, Malachi, Manuel, Marion, Marshall, Matthew, Milton, Nathaniel,
      Obediah, Oliver, Orville, Paul, Peter, Phillip, Ralph, Raymond, Richard, Robert, Samuel, Stephen,
      Thaddeus, Theodore, Vernon, Victor, Virgil, Wallace, Wesley, Willard, William, Wilson, Woodrow,
      Zachariah]
  female-names:
    name: Female Names
    page: 17
    rows: [Abigail, Adeline, Agnes, Amelia, Asenath, Beatrice, Bertha, Blanche, Bonnie, Charlotte, Clementine,
      Constance, Cordelia, Dolores, Dorothea, Edith, Edna, Eleanor, Elmira, Emeline, Emily, Emma, Esther,
      Ethel, Fern, Florence, Frances, Genevieve, Georgia, Geraldine, Gertrude, Gladys, Goldie, Grace,
      Harriet, Hattie, Hazel, Helen, Henrietta, Hepsibah, Hilda, Ida, Inez, Irene, Irma, Isabelle, Jeannette,
      Josephine, Juanita, Jude, Julia, June, Katherine, Laura, Lavinia, Lillian, Lola, Lorene, Loretta,
      Lorraine, Lucinda, Lucretia, Lucy, Mabel, Madeline, Marjorie, Martha, Miriam, Nettie, Nora, Obedience,
      Opal, Ophelia, Pearl, Penny, Phidelia, Philadelphia, Pleasant, Prudence, Regina, Rita, Roberta,
      Rosemary, Ruby, Ruth, Sadie, Sally, Sarah, Shirley, Sophie, Stella, Sukey, Submit, Tabitha, Temperance,
      Tennessee, Thelma, Theodosia, Velma, Vera, Victoria, Violet, Virginia, Vivian, Wanda, Wilhelmina,
      Winifred, Zoe]
  surnames:
    name: Surnames
    page: 17
    rows: [Allen, Barnett, Beasie, Bigelow, Brainard, Carter, Chamberlain, Connors, Cross, Doucet, Douglas,
      Dow, Edmunds, Emerson, Fitch, Franklin, French, Gillispie, Goodwin, Hawthorne, Heath, Hull, Jackson,
      Knowles, Langley, Marshall, Melville, Moodey, Morse, Pendergast, Pierce, Poe, Remington, Sawyer,
      Swain, Thibeault, Waite, Waters, Whipple, Wilson, Wright, Zeumer]
  boston-brahmin-surnames:
    name: Boston Brahmin Surnames
    page: 17
    rows: [Cabot, Chaffee, Coffin, Endicott, Forbes, Lowell, Quincy, Saltonstall, Sargent, Thorndike,
      Tudor, Warren, Weld, Wigglesworth, Winthrop]
  religions:
    name: Religions
    page: 17
    rows: [Roman Catholic, Methodist Episcopalian, Baptist, Presbyterian, Disciple of Christ, Protestant
        Episcopalian, Wesleyan Methodist, Evangelist Missionary, Congregationalist, Lutheran, Jewish,
      Latter-Day Saint, Catholic Apostolic, Swedish Evangelical, Social Brethren, Adventist, Mennonite,
      Christian Scientist, African Methodist Episcopalian, Unitarian, Universalist, Welsh Calvinist, Plymouth
        Brethren, Moravian, Zion Union Apostolic, Colored Methodist Episcopalian, Theosophist, United
        Brethren, German Evangelist, Spiritualist, Conservative Dunkard, Primitive Baptist, Reformed Dutch
        Protestant, Chinese Buddhist, Japanese Buddhist, Shintoist]
