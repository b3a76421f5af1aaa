import{A as G,B as W,C as J,D as R,E as Q,F as X,a as n,b as w,d as s,e as m,f as U,g as B,h,i as D,j as f,k as g,l as N,m as k,n as x,p as t,q,r as z,s as v,t as y,u as H,v as F,w as T,x as j,y as K,z as O}from"./chunk-FUUZNUCB.js";var L=w(".stack.page{gap:1em}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(14em,1fr));gap:.6em}li small,li b{display:block}.open{flex-direction:column;align-items:start;gap:.1em;padding:0;background:none;box-shadow:none;text-align:start}.words li{padding:.2em .6em;border-radius:.6em;background:var(--cream);color:var(--night)}.words li b{display:inline}table{width:100%;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4em .3em;text-align:end}:is(th,td):first-child{text-align:start;overflow-wrap:anywhere}thead{color:var(--soft);font-size:.85em}tbody tr{border-top:1px solid var(--line)}iframe{width:100%;border:0;border-radius:.4em;background:#fff;box-shadow:0 .2em 1em #0003;aspect-ratio:210 / 280}.end{align-items:end}");var Y=(u,c,e)=>e.length?s`<h2>${t(u)}</h2>
<div class="box"><table aria-label=${t(u)}>
<thead><tr>${c.map(o=>s`<th>${t(o)}</th>`)}</tr></thead>
<tbody>${e.map(([o,...i])=>s`<tr><th scope="row">${o}</th>${i.map(r=>s`<td>${r}</td>`)}</tr>`)}</tbody>
</table></div>`:m,S=class extends k{constructor(){super(...arguments);this.popup=m;this.closePopup=()=>{this.popup=m}}async firstUpdated(){let{session:e}=this;[this.history,this.setup]=await this.attempt(Promise.all([e.send("get_history"),e.send("get_setup")]))??[]}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return g(this.error);let{games:e,teams:o,coop:i}=this.history,r=this.setup&&J(this.setup),d=(a,l)=>l?.find(p=>p.id===a)?.name??a??"–";return s`<div class="stack page">
${g(this.error)}
${Y("team_records",["team","games","wins","best_score"],o.map(({name:a,games:l,wins:p,best_score:$})=>[a,l,p,$]))}
${Y("coop_records",["pack","robot","best_score"],i.map(({pack:a,robot:l,best_score:p})=>[d(a,this.setup?.packs),d(l,r),p]))}
<div class="row spread">
<h2>${t("past_games")}</h2>
${e.length&&this.isAdmin?s`<button class="chip" @click=${()=>this.askToDelete(t("delete_all_confirm"))}>${t("delete_all")}</button>`:m}
</div>
${e.length?s`<ul class="tiles">${e.map(a=>this.tile(a))}</ul>`:s`<p>${t("no_games")}</p>`}
${this.popup}
</div>`}tile({id:e,ended:o,teams:i,winner:r,finished:d}){let a=i.map(p=>`${p.name} ${p.score}`).join(" – ");return s`<li class="box row spread">
<button class="open grow" @click=${()=>{let p=s`<hey-robot-recap .session=${this.session} .gameId=${e}></hey-robot-recap>`;this.popup=T(a,p,this.closePopup)}}>
${i.map((p,$)=>{let M=`${p.name} ${p.score}`;return s`<span class="t${$+1}"><i class="shape"></i> ${r===$+1?s`<mark>${M}</mark>`:M}</span>`})}
<small>${q(o)}${d?"":` · ${t("unfinished")}`}</small>
</button>
${this.isAdmin?y("trash",t("delete_named",{name:a}),()=>this.askToDelete(t("delete_confirm",{name:a}),e)):m}
</li>`}askToDelete(e,o){let i=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:o}))??this.history};this.popup=j(e,t("delete"),i,this.closePopup)}};S.styles=[v,L],n([h()],S.prototype,"history",2),n([h()],S.prototype,"setup",2),n([h()],S.prototype,"popup",2),S=n([f("hey-robot-history")],S);var b=class extends k{constructor(){super(...arguments);this.shelf={packs:[],problems:[]};this.popup=m;this.language=x;this.replace=!1;this.saved="";this.closePopup=()=>{this.popup=m}}firstUpdated(){this.refresh(this.session.send("get_packs"))}get isAdmin(){return this.session.viewer.role==="admin"}render(){let{packs:e,problems:o}=this.shelf,[i=x]=document.documentElement.lang.split("-"),r=[...new Set([x,i,...e.map(l=>l.language)])],d=e.filter(l=>l.own),a=l=>s`<ul class="tiles">${l.map(p=>this.tile(p))}</ul>`;return s`<div class="stack page">
<h2>${t("own_packs")}</h2>
${d.length?a(d):s`<p>${t("no_own_packs")}</p>`}
${o.length?s`<ul class="note bad stack" aria-label=${t("problems")}>
${o.map(({file:l,line:p,message:$})=>s`<li><b>${p?t("file_line",{file:l,line:p}):l}</b>${$}</li>`)}
</ul>`:m}
${this.isAdmin?this.form(r):g(this.error)}
<h2>${t("built_in_packs")}</h2>
${r.map(l=>{let p=e.filter($=>!$.own&&$.language===l);return p.length?s`<details ?open=${l===x}><summary>${z(l)}</summary>${a(p)}</details>`:m})}
${this.popup}
</div>`}tile(e){let{id:o,name:i,size:r,own:d}=e,a=()=>{let l=()=>this.refresh(this.session.send("delete_pack",{pack:o}));this.popup=j(t("delete_confirm",{name:i}),t("delete"),l,this.closePopup)};return s`<li class="box row spread">
<button class="open grow" @click=${()=>this.show(e)}>${i}<small>${t("words",{n:r})}</small></button>
${d&&this.isAdmin?y("trash",t("delete_named",{name:i}),a):m}
</li>`}form(e){let o=e.map(i=>({id:i,name:z(i)}));return s`<form class="box stack" @submit=${N(({name:i="",text:r=""},d)=>this.save(i,r,d))}>
<div class="tiles">
<label>${t("pack_name")}<input name="name" required autocomplete="off" /></label>
${R(t("language"),o,this.language,i=>this.language=i)}
</div>
<label>${t("pack_words")}<textarea name="text" rows="6" required aria-describedby="format"></textarea></label>
<small id="format">${t("pack_format")}</small>
${g(this.error)}
${this.saved?s`<p class="note" role="status">${t("pack_saved",{name:this.saved})}</p>`:m}
<div class="row spread">
${Q(t("pack_replace"),this.replace,i=>this.replace=i)}
<button class="primary">${t("save")}</button>
</div>
</form>`}async show({id:e,name:o}){let i=await this.attempt(this.session.send("get_pack",{pack:e}));if(!i)return;let r=i.cards.map(({word:d,points:a})=>s`<li>${d} <b>${a}</b></li>`);this.popup=T(o,s`<ul class="row words" tabindex="0">${r}</ul>`,this.closePopup)}async save(e,o,i){let{language:r,replace:d}=this;if(await this.refresh(this.session.send("save_pack",{name:e,text:o,language:r,replace:d})),!this.error){this.saved=e;for(let a of i.querySelectorAll("[name]"))a.value=""}}async refresh(e){this.saved="",this.shelf=await this.attempt(e)??this.shelf}};b.styles=[v,L],n([h()],b.prototype,"shelf",2),n([h()],b.prototype,"popup",2),n([h()],b.prototype,"language",2),n([h()],b.prototype,"replace",2),n([h()],b.prototype,"saved",2),b=n([f("hey-robot-packs")],b);var Z=w(":host{display:flex;flex-direction:column;min-height:100dvh;background:var(--table);font-size:16px}.bar{flex:none;gap:0;height:var(--header-height, 56px);padding:0 .3em;border-bottom:1px solid var(--line);background:var(--surface)}.bar .round{box-shadow:none}h1{padding:0 1em;white-space:nowrap}nav{display:flex;align-self:stretch;overflow-x:auto}a{display:grid;place-items:center;padding:0 .9em;color:var(--soft);font-weight:700;white-space:nowrap;text-decoration:none;outline-offset:-3px}a[aria-current=page]{box-shadow:inset 0 -3px #6f55ff;color:var(--ink)}hey-robot-game{flex:1 0 auto}.page{width:min(100%,52em);margin:0 auto;padding:1.2em .8em}@media(width<600px){h1{position:absolute;clip-path:inset(50%)}a{flex:1;padding:0 .25em;font-size:min(.9em,4vw)}}");var V=w("@page{margin:8mm}*{box-sizing:border-box;margin:0;padding:0}body{display:grid;gap:1.3em;padding:2.4em;color:#201a3c;font:1.65vw/1.3 ui-rounded,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}h1{font-size:3em;font-weight:900}small{float:right;font-size:.5em;line-height:3}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:.8em}.grid li{position:relative;display:grid;place-items:center;height:15.5vw;border:.3vw solid;border-radius:2vw;font-size:clamp(1.6vw,20vw / var(--ems),3.6vw);font-weight:800;text-align:center}.grid b{position:absolute;top:.6vw;right:1.4vw;font-size:2.8vw}.grid span{position:absolute;bottom:1vw;display:flex;gap:.8vw}.grid i{width:3vw;height:3vw;border:.15vw dashed #8a84a8;border-radius:50%}.track{display:flex;border:.3vw solid;border-radius:2vw;font-size:1.2em;font-weight:800;line-height:3.4;list-style:none;text-align:center}.track li{flex:1;white-space:nowrap}.track li+li{border-left:.15vw solid}.track li:first-child,.track li:last-child{flex:2.2}.rules{columns:2;column-gap:3em;padding-left:1.3em}.rules li{margin-bottom:.5em;break-inside:avoid}");var oe=16,I=16,se=4,P=(u,c)=>Array.from({length:u},(e,o)=>c(o)),ie=(u,c)=>s`<style>${V.cssText}</style>
<h1>Hey Robot <small>${u}</small></h1>
<ul class="grid">
${c.map(({word:e,points:o})=>s`<li style="--ems:${K(e)}"><b>${o}</b>${e}<span>${P(se,()=>s`<i></i>`)}</span></li>`)}
</ul>
<ol class="track">
<li>${t("track_start")}</li>${P(I-1,e=>s`<li>${e+1}</li>`)}<li>${I} ${t("track_win")}</li>
</ol>
<p>${t("print_setup")}</p>
${G(O.versus,I)}`,E=class extends k{constructor(){super(...arguments);this.packs=[];this.cards=[]}async firstUpdated(){this.packs=(await this.attempt(this.session.send("get_packs")))?.packs??[];let e=this.packs.filter(o=>o.language===x);this.choose(e.find(o=>o.fixed)??e[0]??this.packs[0])}updated(){let e=this.find("iframe")?.contentDocument;e?.body&&(e.documentElement.lang=x,U(ie(this.pack?.name??"",this.cards),e.body))}render(){let{packs:e,pack:o}=this,i=e.map(({id:r,name:d,language:a})=>({id:r,name:`${d} (${z(a)})`}));return this.game.cards.length&&i.unshift({id:"",name:t("current_game")}),s`<div class="stack page">
<div class="row end">
<div class="grow">${R(t("pack"),i,o?.id??"",r=>this.choose(e.find(d=>d.id===r)))}</div>
${o&&!o.fixed?s`<button @click=${()=>this.choose(o)}>${t("shuffle")}</button>`:m}
<button class="primary" @click=${()=>this.find("iframe")?.contentWindow?.print()}>${t("tab_print")}</button>
</div>
${g(this.error)}
<iframe title=${t("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${()=>this.requestUpdate()}></iframe>
</div>`}async choose(e){let i=[...(e?await this.attempt(this.session.send("get_pack",{pack:e.id})):this.game)?.cards??[]],r=()=>e?.fixed===!1?Math.floor(Math.random()*i.length):0;this.cards=Array.from({length:oe}).flatMap(()=>i.splice(r(),1)),this.pack=e}};E.styles=[v,L],n([h()],E.prototype,"packs",2),n([h()],E.prototype,"pack",2),n([h()],E.prototype,"cards",2),E=n([f("hey-robot-print")],E);var ee=w("dialog{width:100vw;max-height:100dvh;padding:0;border-radius:0}dialog>div{overflow:auto;background:var(--primary-background-color);outline:0}hey-robot-game{min-height:100dvh}.round{position:fixed;top:.3em;right:.3em;font-size:.75em}.join{display:grid;width:6.8em;text-align:center}.join>:not(hey-robot-join-code){font-size:.65em}");var A=class extends k{firstUpdated(){setTimeout(()=>this.find("dialog > div")?.requestFullscreen?.().catch(()=>{}))}render(){let{session:c}=this,e=X(c.guestList),o=()=>this.attempt(c.send("invite"));return s`<dialog ${H} aria-label=${t("tv_view")} @close=${()=>this.dispatchEvent(new Event("closed"))}>
<div tabindex="-1" autofocus>
<hey-robot-game layout="tv" .session=${c}>
<div class="join">
${e?s`<hey-robot-join-code .url=${e}></hey-robot-join-code><b>${t("scan_short")}</b>`:m}
${!e&&c.runsGame?s`<button class="chip" @click=${o}>${t("show_code")}</button>`:m}
${g(this.error)}
</div>
</hey-robot-game>
${y("close",t("close"),F)}
</div>
</dialog>`}};A.styles=[v,ee],A=n([f("hey-robot-tv")],A);var te=["play","packs","history","print"],C=class extends W{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/hey-robot",path:""}}get page(){return[...te,"tv"].find(e=>this.route.path===`/${e}`)??"play"}render(){let{page:e,hass:o}=this,i=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}));return s`<div class="bar row spread">
${this.narrow||o.dockedSidebar==="always_hidden"?y("list",o.localize("ui.sidebar.sidebar_toggle"),i):m}
<h1>Hey Robot</h1>
<nav class="grow" aria-label="Hey Robot">
${te.map(r=>s`<a href="${this.route.prefix}/${r}" aria-current=${r===e?"page":"false"}>${t(`tab_${r}`)}</a>`)}
</nav>
${y("tv",t("tv_view"),()=>this.go("tv"))}
</div>
${D(this.loadedLanguage,this.content(e))}`}content(e){let{session:o}=this;return e==="play"||e==="tv"?e==="tv"?s`<hey-robot-tv .session=${o} @closed=${()=>this.go("play")}></hey-robot-tv>`:s`<hey-robot-game .session=${o}></hey-robot-game>`:o.game?{packs:s`<hey-robot-packs class="page" .session=${o}></hey-robot-packs>`,history:s`<hey-robot-history class="page" .session=${o}></hey-robot-history>`,print:s`<hey-robot-print class="page" .session=${o}></hey-robot-print>`}[e]:s`<p class="page" role="status">${t("connecting")}</p>`}go(e){history.pushState(null,"",`${this.route.prefix}/${e}`),dispatchEvent(new CustomEvent("location-changed",{detail:{}}))}};C.styles=[v,Z],n([B({type:Boolean})],C.prototype,"narrow",2),n([B({attribute:!1})],C.prototype,"route",2),C=n([f("hey-robot-panel")],C);export{C as Panel};
